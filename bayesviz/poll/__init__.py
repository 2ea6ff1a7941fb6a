"""Ask the room: phones send a guess each, and the teacher's page plots them."""

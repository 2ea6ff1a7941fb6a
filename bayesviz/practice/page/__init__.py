"""The practice page. The browser keeps the student's progress, and sends it with each request."""

"""The whole course as a folder of files. A worker in the browser runs the Python that the server would."""

"""/diagnosis: one test, known from a study. `diagnostic_study.py` is the library's `DiagnosticTest`."""

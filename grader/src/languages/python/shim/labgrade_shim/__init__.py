"""Runs a student's Python program for the grader. Every run pays for what is imported here, so little is."""

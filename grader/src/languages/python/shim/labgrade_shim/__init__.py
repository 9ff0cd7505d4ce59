"""Runs a student's Python program for the grader. Keep its imports few, since they slow down every run."""

"""The course of lessons, and the teacher who explains a wrong move."""

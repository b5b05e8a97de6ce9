//! Hints, lessons and practice.

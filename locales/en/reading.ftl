### Why a puzzle could not be read.

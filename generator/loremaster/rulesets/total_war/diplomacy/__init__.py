"""Treaties, trade, ComStar and absent players."""

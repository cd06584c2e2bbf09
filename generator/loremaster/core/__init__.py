"""What every game shares. Nothing here touches files, the clock or system randomness."""

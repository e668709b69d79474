"""The PAR sheet, the simulation report and the game sheet, as documents."""

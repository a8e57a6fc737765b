from pathlib import Path

from .mat import write_mats

write_mats(Path(__file__).parent)

"""The gym between fights, and the cage during one."""

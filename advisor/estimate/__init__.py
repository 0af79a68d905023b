"""Learned estimates of how a deal will end, built on the kernel's exact figures."""

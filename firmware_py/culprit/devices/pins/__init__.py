"""A gpiozero pin factory whose edges can be read to the end of the kernel's queue."""

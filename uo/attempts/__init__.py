"""What follows an account between devices: its boards, play switches and lessons done."""

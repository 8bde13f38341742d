from uo.cli import main

main(prog_name="uo")

from droom.cli import main

main(prog_name="droom")

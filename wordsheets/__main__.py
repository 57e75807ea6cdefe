from wordsheets.cli import main

main()

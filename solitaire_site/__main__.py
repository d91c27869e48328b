from solitaire_site.cli import main

main()

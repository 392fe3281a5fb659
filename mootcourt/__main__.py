from mootcourt.experiments.cli import main

raise SystemExit(main())

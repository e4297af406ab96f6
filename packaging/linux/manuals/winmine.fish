complete -c winmine -l level -d 'A new game: beginner, intermediate, expert, or WxH/M as in 30x16/170' -r
complete -c winmine -l seed -d 'Deal repeatable boards; sets no best time' -r
complete -c winmine -l board -d 'Play this layout exactly; sets no best time' -r -F
complete -c winmine -l zoom -d 'The zoom for this run, 1 to 6 in quarters' -r
complete -c winmine -l renderer -d 'What draws the window' -r -f -a "auto\t'OpenGL where there is a graphics card, otherwise software'
gl\t'eframe, with OpenGL'
software\t'The processor alone, with no OpenGL'"
complete -c winmine -l errors-in-window -d 'If FILE cannot be read, say so in the window; for launchers'
complete -c winmine -s h -l help -d 'Print help (see more with \'--help\')'
complete -c winmine -s V -l version -d 'Print version'

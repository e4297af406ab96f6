# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_winmine_cli_global_optspecs
    string join \n json h/help V/version
end

function __fish_winmine_cli_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_winmine_cli_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_winmine_cli_using_subcommand
    set -l cmd (__fish_winmine_cli_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -l json -d 'Print one JSON object a line'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -s h -l help -d 'Print help'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -s V -l version -d 'Print version'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -f -a "play" -d 'Play in the console'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -f -a "best-times" -d 'Show the fastest time at each level'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -f -a "odds" -d 'Give each covered cell\'s exact chance of hiding a mine'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -f -a "hint" -d 'Explain the easiest safe move, or give the best guess'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -f -a "deal" -d 'Deal boards'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -f -a "puzzle" -d 'Make positions with a safe cell that one kind of reasoning finds'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -f -a "autoplay" -d 'Let the solver play many games'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -f -a "inspect" -d 'Show the figures of replays and boards'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -f -a "review" -d 'Judge each opening move of a replay'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -f -a "convert" -d 'Write a replay or a board in another format'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -f -a "stats" -d 'Show your own games played and won on each board'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -f -a "export" -d 'Print the history as CSV'
complete -c winmine-cli -n "__fish_winmine_cli_needs_command" -f -a "import" -d 'Add replays and other programs\' best times to the history'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand play" -l level -d 'A new game: beginner, intermediate, expert, or WxH/M as in 30x16/170' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand play" -l seed -d 'Deal repeatable boards; sets no best time' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand play" -l board -d 'Play this layout exactly; sets no best time' -r -F
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand play" -l prompt -d 'The prompt game: plain lines in, plain lines out'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand play" -l json -d 'Print one JSON object a line'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand play" -s h -l help -d 'Print help'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand best-times" -l first-click -d 'The rule whose times to show; the one in the settings if left out' -r -f -a "safe\t''
opening\t''
no-guess\t''
no-guess-easy\t''
no-guess-medium\t''
no-guess-hard\t''"
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand best-times" -l json -d 'Print one JSON object a line'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand best-times" -s h -l help -d 'Print help'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand odds" -l mines -d 'The mines on the whole board' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand odds" -l json -d 'Print one JSON object a line'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand odds" -s h -l help -d 'Print help'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand hint" -l mines -d 'The mines on the whole board' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand hint" -l json -d 'Print one JSON object a line'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand hint" -s h -l help -d 'Print help'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand deal" -l level -d 'beginner, intermediate, expert, or WxH/M' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand deal" -l first -d 'The first click, counted from 0' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand deal" -l grade -d 'How hard the no-guess boards are' -r -f -a "easy\t''
medium\t''
hard\t''"
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand deal" -l count -d 'How many boards' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand deal" -l seed -d 'Deal repeatable boards' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand deal" -l no-guess -d 'Boards that logic alone clears from the first click'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand deal" -l opening -d 'Boards whose first click is an opening'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand deal" -l json -d 'Print one JSON object a line'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand deal" -s h -l help -d 'Print help'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand puzzle" -l kind -d 'The easiest kind of step that solves it' -r -f -a "single\t''
pair\t''
pattern\t''
cover\t''
suppose\t''
count\t''"
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand puzzle" -l count -d 'How many puzzles' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand puzzle" -l seed -d 'Make repeatable puzzles' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand puzzle" -l json -d 'Print one JSON object a line'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand puzzle" -s h -l help -d 'Print help'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand autoplay" -l level -d 'beginner, intermediate, expert, or WxH/M' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand autoplay" -l games -d 'How many games' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand autoplay" -l first-click -d 'What the first click is promised' -r -f -a "safe\t''
opening\t''
no-guess\t''
no-guess-easy\t''
no-guess-medium\t''
no-guess-hard\t''"
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand autoplay" -l seed -d 'One seed gives one result, whatever the number of threads' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand autoplay" -l threads -d 'All cores if left out' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand autoplay" -l json -d 'Print one JSON object a line'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand autoplay" -s h -l help -d 'Print help'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand inspect" -l json -d 'Print one JSON object a line'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand inspect" -s h -l help -d 'Print help'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand review" -l json -d 'Print one JSON object a line'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand review" -s h -l help -d 'Print help'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand convert" -l json -d 'Print one JSON object a line'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand convert" -s h -l help -d 'Print help'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand stats" -l json -d 'Print one JSON object a line'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand stats" -s h -l help -d 'Print help'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand export" -l json -d 'Print one JSON object a line'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand export" -s h -l help -d 'Print help'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand import" -l encoding -d 'The code page of an .ini or .reg file that has no byte-order mark, if it is misdetected' -r
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand import" -l mine -d 'Everything is your own, and may set your best times'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand import" -l others -d 'Everything is other people\'s, even a games.sqlite'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand import" -l json -d 'Print one JSON object a line'
complete -c winmine-cli -n "__fish_winmine_cli_using_subcommand import" -s h -l help -d 'Print help'

#include "cli/command_line.hpp"

#include "support.hpp"

using namespace tetris;
using namespace tetris::cli;

TEST_CASE("The spellings of seigot/tetris work, and numbers are decimal") {
    const auto art = std::get<ArtCommand>(
        parse_command({"-l3", "--art_config_filepath", "a.json", "-d", "010", "--BlockNumMax", "08", "-t", "-1"}));
    CHECK(art.contest_level == 3);
    CHECK(art.step.count() == 10);
    CHECK(art.limits.pieces == 8);
    CHECK_FALSE(art.limits.time);
}

TEST_CASE("Without a level people get free play, and the bot and art get level 1 with only the bot limited") {
    CHECK(std::get<GameCommand>(parse_command({"-m", "keyboard"})).setup.rule_set == RuleSet::modern);
    CHECK(std::get<GameCommand>(parse_command({"-m", "sample"})).setup.rules().limits.pieces == 180);
    CHECK_FALSE(std::get<ArtCommand>(parse_command({"-l1", "-m", "art", "--art_config_filepath", "a"})).limits.pieces);
}

TEST_CASE("A wrong command line names what is wrong") {
    using Words = std::vector<std::string>;
    for (const auto& [words, says] :
         std::vector<std::pair<Words, std::string>>{{{"-d", ""}, "--drop_interval"},
                                                    {{"-l5"}, "from 0 to 4"},
                                                    {{"-m", "art"}, "--art_config_filepath"},
                                                    {{"-m", "train_sample"}, "train_sample"},
                                                    {{"-m", "sample", "-l0", "--headless"}, "never ends"},
                                                    {{"-l2", "--rules", "classic"}, "--rules"},
                                                    {{"--frobnicate"}, "--frobnicate"},
                                                    {{"-d5", "check", "a"}, "cannot come before"},
                                                    {{"paint", "a.png", "--colors", "9"}, "--free-colors"},
                                                    {{"render", "a", "-o", "a.jpg"}, ".png or .gif"}}) {
        const Words& arguments = words;
        CHECK_THROWS_AS(parse_command(arguments), UsageError);
        CHECK_REFUSED(parse_command(arguments), says);
    }
}

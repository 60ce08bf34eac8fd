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

TEST_CASE("A bare file is opened by its kind") {
    CHECK(std::get<ArtCommand>(parse_command({"a.json"})).step.count() == 100);
    CHECK(std::get<ArtCommand>(parse_command({"a.JSON", "-d5", "--headless"})).step.count() == 5);
    CHECK(std::get<ReplayCommand>(parse_command({"a.replay"})).file == "a.replay");
    CHECK(std::get<OpenCommand>(parse_command({"a.png"})).file == "a.png");
}

TEST_CASE("A path that starts with / is never a flag") {
    CHECK(std::get<OpenCommand>(parse_command({"/art/a.png"})).file == "/art/a.png");
    CHECK(std::get<RenderCommand>(parse_command({"render", "/o", "-o", "/h.png"})).file == "/o");
    CHECK(std::get<CheckCommand>(parse_command({"check", "/a.json", "/help"})).files.size() == 2);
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
                                                    {{"pant", "a.png"}, "is not a flag or a command"},
                                                    {{"pant"}, "pant"},
                                                    {{"a.png", "--headless"}, "tetris paint a.png --auto"},
                                                    {{"a.png", "-l2"}, "do not apply"},
                                                    {{"paint"}, "IMAGE is required"},
                                                    {{"-d5", "check", "a"}, "cannot come before"},
                                                    {{"paint", "a.png", "--colors", "9"}, "--free-colors"},
                                                    {{"render", "a", "-o", "a.jpg"}, ".gif or .fumen"}}) {
        const Words& arguments = words;
        CHECK_THROWS_AS(parse_command(arguments), UsageError);
        CHECK_REFUSED(parse_command(arguments), says);
    }
}

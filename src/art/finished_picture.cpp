#include "art/layout.hpp"
#include "tetris/art/art_player.hpp"
#include "tetris/art/picture.hpp"

namespace tetris {

Picture finished_picture(const Artwork& artwork) {
    Picture whole = blank_picture(artwork);
    for (const Panel& panel : artwork.panels) {
        ArtPlayer player(panel.script);
        player.play_to(panel.script.picture_length());
        paste_panel(whole, panel, player.picture());
    }
    return whole;
}

}  // namespace tetris

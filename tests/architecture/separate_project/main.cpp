// Paints a blue bar, and prints its script.

#include <iostream>

#include <tetris/io/art_file.hpp>
#include <tetris/paint/paint.hpp>

int main() {
    const tetris::Image image(4, 2, {tetris::rgb(0x2040C0), 255});
    const tetris::PaintOptions options{.effort = tetris::Effort::fast};
    std::cout << tetris::format_art(tetris::paint_picture(tetris::fit_image(image, options), options).artwork);
}

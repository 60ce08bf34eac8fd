#pragma once

#include "media/host.hpp"

// As the functions of `Host`, through WebCodecs. They work only in a job.

namespace tetris::browser {

std::string browser_video_extension();
void write_browser_video(const std::filesystem::path& file, const std::shared_ptr<Footage>& footage);

}  // namespace tetris::browser

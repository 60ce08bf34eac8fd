#include "browser/python.hpp"

#include "browser/glue.hpp"

namespace tetris::browser {
namespace {

class PythonWorker : public Conversation {
public:
    explicit PythonWorker(const ProgramCall& call)
        : worker_(glue().call<val>("startPython", call.file.string(), call.arguments.at(0),
                                   std::stoi(call.arguments.at(1)))) {}
    PythonWorker(const PythonWorker&) = delete;
    PythonWorker& operator=(const PythonWorker&) = delete;
    ~PythonWorker() override { worker_.call<void>("end"); }

    void say(std::string_view text) override { worker_.call<void>("say", std::string(text)); }

    Heard listen(std::chrono::milliseconds /*patience*/) override {
        const val heard = worker_.call<val>("listen");
        return {heard["said"].as<std::string>(), heard["printed"].as<std::string>(), heard["hasEnded"].as<bool>()};
    }

private:
    val worker_;
};

}  // namespace

std::unique_ptr<Conversation> start_python(const ProgramCall& call) { return std::make_unique<PythonWorker>(call); }

}  // namespace tetris::browser

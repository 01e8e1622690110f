#pragma once

namespace kinemark::cli {

/// Holds Qt's application object for as long as it lives.
class Application {
public:
    explicit Application(char** arguments);
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;
    ~Application();

    /// Exchanges it for one that has fonts and needs no display. That takes time, so only commands that draw do it.
    static void prepareToDraw();
};

} // namespace kinemark::cli

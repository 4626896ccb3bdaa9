#include "browser.hpp"

#include <csignal>
#include <thread>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace katari {
namespace {

std::string free_port() {
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const bool found = bind(probe, reinterpret_cast<sockaddr*>(&address), size) == 0 &&
                       getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size) == 0;
    close(probe);
    if (!found) throw Error("there is no free port");
    return std::to_string(ntohs(address.sin_port));
}

}  // namespace

Browser::Browser(const std::filesystem::path& site, const Options& options)
    : options_(options),
      site_port_(free_port()),
      driver_port_(free_port()),
      server_({"busybox", "httpd", "-f", "-p", "127.0.0.1:" + site_port_, "-h", site}),
      driver_({"chromedriver", "--port=" + driver_port_}) {
    wait_until([this] { return driver_.output_so_far().find("successfully") != std::string::npos; }, "chromedriver");
    start();
}

void Browser::start() {
    const Json metrics{{"width", options_.size.width},
                       {"height", options_.size.height},
                       {"pixelRatio", options_.is_phone ? 2 : 1},
                       {"touch", options_.is_phone},
                       {"mobile", options_.is_phone}};
    const Json options{
        {"args",
         Strings{"--headless", "--no-sandbox", "--enable-unsafe-swiftshader", "--disable-component-update",
                 "--disable-background-networking", "--no-proxy-server", "--user-data-dir=" + profile_.path().string(),
                 "--host-resolver-rules=MAP game.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"}},
        {"prefs",
         {{"profile.default_content_setting_values.cookies", options_.blocks_storage ? 2 : 1},
          {"download.default_directory", downloads_.path()}}},
        {"mobileEmulation", {{"deviceMetrics", metrics}}}};
    const Json wanted{{"goog:chromeOptions", options}, {"goog:loggingPrefs", {{"browser", "ALL"}}}};
    session_ = "/session";
    const Json session = command("", {{"capabilities", {{"alwaysMatch", wanted}}}});
    session_ += '/' + session.at("sessionId").get<std::string>();
    browser_id_ = session.at("capabilities").at("goog:processID");
    unread_.clear();
}

void Browser::kill_and_restart() {
    kill(browser_id_, SIGKILL);
    command("", Json::object(), "DELETE");
    start();
}

Browser::~Browser() {
    Process({"curl", "--silent", "--noproxy", "*", "-X", "DELETE", "127.0.0.1:" + driver_port_ + session_}).finish();
}

Json Browser::command(const std::string& path, const Json& body, const std::string& method) const {
    const Folder request;
    const Outcome answer =
        Process({"curl", "--silent", "--noproxy", "*", "-X", method, "--json",
                 "@" + request.write("body", body.dump()).string(), "127.0.0.1:" + driver_port_ + session_ + path})
            .finish();
    Json value = Json::parse(answer.output).at("value");
    if (value.contains("error")) throw Error(value.at("message"));
    return value;
}

std::string Browser::origin() const {
    return (options_.is_insecure ? "http://game.test:" : "http://127.0.0.1:") + site_port_;
}

void Browser::open() {
    go_to(origin() + "/index.html?trace");
}

void Browser::go_to(const std::string& url) {
    unread_.clear();
    command("/url", {{"url", url}});
}

void Browser::navigate(const std::string& how) {
    unread_.clear();
    command('/' + how, Json::object());
}

std::string Browser::add_tab() {
    std::string added = command("/window/new", {{"type", "tab"}}).at("handle");
    turn_to(added);
    return added;
}

std::string Browser::tab() const {
    return command("/window", Json::object(), "GET");
}

void Browser::turn_to(const std::string& tab) {
    // What the last tab logged says nothing of this one.
    command("/se/log", {{"type", "browser"}});
    unread_.clear();
    command("/window", {{"handle", tab}});
    // A game ignores the keys that come with the focus, as those of Alt+Tab do.
    std::this_thread::sleep_for(std::chrono::seconds(1));
}

void Browser::close_tab() {
    const std::string added = command("/window/new", {{"type", "tab"}}).at("handle");
    command("/window", Json::object(), "DELETE");
    command("/window", {{"handle", added}});
}

Json Browser::devtools(const std::string& name, const Json& parameters) const {
    return command("/goog/cdp/execute", {{"cmd", name}, {"params", parameters}});
}

void Browser::choose_file(const std::string& selector, const std::filesystem::path& file) const {
    const std::string element = command("/element", {{"using", "css selector"}, {"value", selector}}).front();
    command("/element/" + element + "/value", {{"text", file}});
}

Json Browser::await(const Json& fields) {
    Json found;
    const auto arrived = [&] {
        for (const Json& entry : command("/se/log", {{"type", "browser"}})) {
            // An entry is the script's place, and then what it logged as a JSON string.
            const std::string message = entry.at("message");
            if (entry.at("level") == "SEVERE" && message.find("favicon.ico") == std::string::npos) throw Error(message);
            if (const std::size_t at = message.find(" \"{"); at != std::string::npos)
                unread_.push_back(Json::parse(Json::parse(message.substr(at)).get<std::string>()));
        }
        const auto match = std::ranges::find_if(unread_, [&](const Json& event) { return has_fields(event, fields); });
        if (match != unread_.end()) found = *match;
        // Events of other kinds stay, since a notice and a prompt may come in either order.
        const auto read = match == unread_.end() ? match : match + 1;
        const auto is_same_kind = [&](const Json& event) { return event.at("event") == fields.at("event"); };
        unread_.erase(std::remove_if(unread_.begin(), read, is_same_kind), read);
        return !found.is_null();
    };
    wait_until(arrived, fields.dump());
    return found;
}

void Browser::press(const Strings& keys) const {
    Json actions;
    for (const std::string& key : keys) {
        for (const char* type : {"keyDown", "keyUp"}) actions.push_back({{"type", type}, {"value", key}});
        actions.push_back({{"type", "pause"}, {"duration", 300}});
    }
    command("/actions", {{"actions", Json::array({{{"type", "key"}, {"id", "keys"}, {"actions", actions}}})}});
}

void Browser::touch(Vec2 point) const {
    const Json actions{{{"type", "pointerMove"}, {"x", round_to_int(point.x)}, {"y", round_to_int(point.y)}},
                       {{"type", "pointerDown"}, {"button", 0}},
                       {{"type", "pause"}, {"duration", 60}},
                       {{"type", "pointerUp"}, {"button", 0}}};
    command("/actions", {{"actions", Json::array({{{"type", "pointer"},
                                                   {"id", "finger"},
                                                   {"parameters", {{"pointerType", "touch"}}},
                                                   {"actions", actions}}})}});
}

}  // namespace katari

#include "reveal/choreographer.hpp"

#include <algorithm>
#include <numbers>

#include "base/hash.hpp"
#include "draw/draw_list.hpp"

namespace katari {
namespace {

/// Added to the time, so that rounding cannot hide the last cluster of a line that was completed at once.
constexpr Seconds instant{1e-9};
constexpr Seconds jolt_length{0.13};

/// The two times around a moment at which light is evaluated (see `light_interval`), and how far it is between them.
struct Readings {
    Seconds before;
    Seconds after;
    float amount;
};

Readings readings_around(Seconds time, Seconds last) {
    const Seconds before = light_interval * std::floor(time / light_interval);
    const Seconds after = std::min(before + light_interval, last);
    return {before, after, progress(time - before, after - before)};
}

}  // namespace

Pose Choreographer::pose(Index<Cluster> index, const ClusterSprites& sprites) {
    const Arrival& arrival = line_.timeline.arrivals[index];
    if (arrival.stop > time_.stop) return {};
    const Seconds elapsed = time_.cursor(arrival.stop) + instant - arrival.start;
    if (elapsed < std::max(Seconds{}, time_.leaving)) {
        if (time_.leaving < Seconds{}) time_to_change_ = std::min(time_to_change_, -elapsed);
        return {};
    }
    const Look& look = line_.looks.clusters[index];
    Pose pose{.visible = true,
              .subject = subject(index, line_.layout.middle(line_.layout.clusters[index]), sprites.gap)};
    pose.light = looping_light(pose.subject);
    if (line_.motion == Motion::full) pose.movement = looping_movement(index, sprites);

    if (const Seconds flight = arrival.landed - arrival.start; look.entrance && elapsed < flight) {
        apply_transition(line_.looks.transitions[*look.entrance], elapsed, flight, true, pose);
    }
    if (time_.leaving >= Seconds{}) {
        const EffectUse* exit = time_.exit;
        if (exit == nullptr && look.exit) exit = &line_.looks.transitions[*look.exit];
        if (exit == nullptr) return pose;
        if (time_.leaving >= exit->duration()) return {};
        apply_transition(*exit, time_.leaving, exit->duration(), false, pose);
    }
    return pose;
}

Subject Choreographer::subject(Index<Cluster> index, Vec2 middle, float gap) const {
    const Arrival& arrival = line_.timeline.arrivals[index];
    return {.cluster = index,
            .middle = middle,
            .size = line_.layout.clusters[index].size,
            .gap = gap,
            .key = static_cast<double>(combine(line_.seed, index) >> 44),
            .time = time_.clock,
            .age = std::max(Seconds{}, time_.cursor(arrival.stop) - arrival.landed)};
}

Movement Choreographer::looping_movement(Index<Cluster> index, const ClusterSprites& sprites) {
    Movement movement;
    for (const EffectUse& use : line_.looks.loops) {
        if (!use.clusters.contains(index)) continue;
        apply_movement(use, subject(sprites.leader, sprites.pivot, sprites.gap), movement);
        if (use.lively) time_to_change_ = {};
    }
    // A joined word scales and turns about its own middle, which moves each of its clusters.
    const Vec2 from_pivot = line_.layout.middle(line_.layout.clusters[index]) - sprites.pivot;
    movement.offset = movement.offset + rotated(from_pivot * movement.scale, movement.angle) - from_pivot;
    return movement;
}

Light Choreographer::looping_light(const Subject& subject) {
    if (line_.motion == Motion::reduced) {
        // Light is frozen as it would be long after the cluster has landed.
        constexpr Seconds settled{1000};
        Subject still = subject;
        still.time = {};
        still.age = settled;
        Light light = looping_light_at(still, {});
        light.opacity = 1;
        return light;
    }
    const Readings readings = readings_around(subject.time, never);
    return mix(looping_light_at(subject, readings.before), looping_light_at(subject, readings.after), readings.amount);
}

Light Choreographer::looping_light_at(Subject subject, Seconds time) const {
    const Arrival& arrival = line_.timeline.arrivals[subject.cluster];
    if (line_.motion == Motion::full) {
        subject.age = std::max(Seconds{}, time_.cursor(arrival.stop) - arrival.landed + time - subject.time);
    }
    subject.time = time;
    const Color ink = line_.looks.clusters[subject.cluster].color.value_or(ink_);
    Light light{ink, ink};
    for (const EffectUse& use : line_.looks.loops) {
        if (use.clusters.contains(subject.cluster)) apply_light(use, subject, light);
    }
    return light;
}

void Choreographer::apply_transition(const EffectUse& use, Seconds elapsed, Seconds length, bool entering, Pose& pose) {
    time_to_change_ = {};
    pose.subject.progress = progress(elapsed, length);
    if (line_.motion == Motion::reduced) {
        pose.light.opacity *= entering ? pose.subject.progress : 1 - pose.subject.progress;
        return;
    }
    const auto light_at = [&](Seconds time) {
        Subject then = pose.subject;
        then.time += time - elapsed;
        then.progress = progress(time, length);
        Light light = pose.light;
        apply_light(use, then, light);
        return light;
    };
    const Readings readings = readings_around(elapsed, length);
    pose.light = mix(light_at(readings.before), light_at(readings.after), readings.amount);
    if (use.effect->shards > 1) {
        pose.shattering = &use;
    } else {
        apply_movement(use, pose.subject, pose.movement);
    }
}

Vec2 jolt(const AnimatedText& line, const RevealTime& time) {
    if (line.motion == Motion::reduced) return {};
    const Stop& stop = line.timeline.stops[time.stop];
    for (std::size_t index = stop.end; index-- > line.layout.pages[stop.page].clusters.begin;) {
        if (!line.looks.clusters[index].emphasis || line.layout.clusters[index].space) continue;
        const Arrival& arrival = line.timeline.arrivals[index];
        const Seconds since = time.cursor(arrival.stop) - arrival.landed;
        if (since < Seconds{}) continue;
        const float along = progress(since, jolt_length);
        const float swing = (1 - along) * std::cos(along * 3 * std::numbers::pi_v<float>);
        return along < 1 ? Vec2{0.5F * signed_unit(combine(line.seed, index)), 1} * swing : Vec2{};
    }
    return {};
}

}  // namespace katari

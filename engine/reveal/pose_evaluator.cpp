#include "reveal/pose_evaluator.hpp"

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
struct LightSamples {
    Seconds before;
    Seconds after;
    float amount;
};

LightSamples samples_around(Seconds time, Seconds last) {
    const Seconds before = light_interval * std::floor(time / light_interval);
    const Seconds after = std::min(before + light_interval, last);
    return {before, after, progress(time - before, after - before)};
}

}  // namespace

Pose PoseEvaluator::pose(Index<Cluster> index, const ClusterSprites& sprites) {
    const Arrival& arrival = line_.timeline.arrivals[index];
    if (arrival.stop > time_.stop) return {};
    const Seconds elapsed = time_.cursor(arrival.stop) + instant - arrival.start;
    if (elapsed < std::max(Seconds{}, time_.leaving)) {
        if (time_.leaving < Seconds{}) time_to_change_ = std::min(time_to_change_, -elapsed);
        return {};
    }
    const ClusterStyle& style = line_.styles.clusters[index];
    Pose pose{.visible = true,
              .context = context(index, line_.layout.middle(line_.layout.clusters[index]), sprites.gap)};
    pose.light = looping_light(pose.context);
    if (line_.motion == Motion::full) pose.movement = looping_movement(index, sprites);

    if (const Seconds flight = arrival.landed - arrival.start; style.entrance && elapsed < flight) {
        apply_transition(line_.styles.transitions[*style.entrance], elapsed, flight, true, pose);
    }
    if (time_.leaving >= Seconds{}) {
        const EffectUse* exit = time_.exit;
        if (exit == nullptr && style.exit) exit = &line_.styles.transitions[*style.exit];
        if (exit == nullptr) return pose;
        if (time_.leaving >= exit->duration()) return {};
        apply_transition(*exit, time_.leaving, exit->duration(), false, pose);
    }
    return pose;
}

FormulaContext PoseEvaluator::context(Index<Cluster> index, Vec2 middle, float gap) const {
    const Arrival& arrival = line_.timeline.arrivals[index];
    return {.cluster = index,
            .middle = middle,
            .size = line_.layout.clusters[index].size,
            .gap = gap,
            .key = static_cast<double>(combine(line_.seed, index) >> 44),
            .time = time_.clock,
            .age = std::max(Seconds{}, time_.cursor(arrival.stop) - arrival.landed)};
}

Movement PoseEvaluator::looping_movement(Index<Cluster> index, const ClusterSprites& sprites) {
    Movement movement;
    for (const EffectUse& use : line_.styles.loops) {
        if (!use.clusters.contains(index)) continue;
        apply_movement(use, context(sprites.leader, sprites.pivot, sprites.gap), movement);
        if (use.changes_with_time) time_to_change_ = {};
    }
    // A joined word scales and turns about its own middle, which moves each of its clusters.
    const Vec2 from_pivot = line_.layout.middle(line_.layout.clusters[index]) - sprites.pivot;
    movement.offset = movement.offset + rotated(from_pivot * movement.scale, movement.angle) - from_pivot;
    return movement;
}

Light PoseEvaluator::looping_light(const FormulaContext& context) {
    if (line_.motion == Motion::reduced) {
        // Light is frozen as it would be long after the cluster has landed.
        constexpr Seconds settled{1000};
        FormulaContext still = context;
        still.time = {};
        still.age = settled;
        Light light = looping_light_at(still, {});
        light.opacity = 1;
        return light;
    }
    const LightSamples samples = samples_around(context.time, never);
    return mix(looping_light_at(context, samples.before), looping_light_at(context, samples.after), samples.amount);
}

Light PoseEvaluator::looping_light_at(FormulaContext context, Seconds time) const {
    const Arrival& arrival = line_.timeline.arrivals[context.cluster];
    if (line_.motion == Motion::full) {
        context.age = std::max(Seconds{}, time_.cursor(arrival.stop) - arrival.landed + time - context.time);
    }
    context.time = time;
    const Color ink = line_.styles.clusters[context.cluster].color.value_or(ink_);
    Light light{ink, ink};
    for (const EffectUse& use : line_.styles.loops) {
        if (use.clusters.contains(context.cluster)) apply_light(use, context, light);
    }
    return light;
}

void PoseEvaluator::apply_transition(const EffectUse& use, Seconds elapsed, Seconds length, bool entering, Pose& pose) {
    time_to_change_ = {};
    pose.context.progress = progress(elapsed, length);
    if (line_.motion == Motion::reduced) {
        pose.light.opacity *= entering ? pose.context.progress : 1 - pose.context.progress;
        return;
    }
    const auto light_at = [&](Seconds time) {
        FormulaContext then = pose.context;
        then.time += time - elapsed;
        then.progress = progress(time, length);
        Light light = pose.light;
        apply_light(use, then, light);
        return light;
    };
    const LightSamples samples = samples_around(elapsed, length);
    pose.light = mix(light_at(samples.before), light_at(samples.after), samples.amount);
    if (use.effect->shards > 1) {
        pose.shattering = &use;
    } else {
        apply_movement(use, pose.context, pose.movement);
    }
}

Vec2 jolt(const AnimatedText& line, const RevealTime& time) {
    if (line.motion == Motion::reduced) return {};
    const Stop& stop = line.timeline.stops[time.stop];
    for (std::size_t index = stop.end; index-- > line.layout.pages[stop.page].clusters.begin;) {
        if (!line.styles.clusters[index].emphasis || line.layout.clusters[index].space) continue;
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

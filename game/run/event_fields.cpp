#include "game/run/event_fields.hpp"

#include "engine/core/text.hpp"

namespace ww {
namespace {

enum class Subject : std::uint8_t { none, attacker, creep, wave };

struct EventShape {
    Subject subject = Subject::none;
    /// The names of `amount` and of `target`, where the event has them.
    std::string_view amount;
    std::string_view target;
    bool has_place = true;
};

EventShape shape_of(EventKind kind) {
    switch (kind) {
        case EventKind::build:
        case EventKind::upgrade:
        case EventKind::sell: return {Subject::attacker, "gold"};
        case EventKind::wave_start:
        case EventKind::wave_end:
        case EventKind::call: return {Subject::wave, "gold", "", false};
        case EventKind::fire:
        case EventKind::bolt:
        case EventKind::rally:
        case EventKind::hero_move:
        case EventKind::hero_strike: return {Subject::attacker, "", "to"};
        case EventKind::hit: return {Subject::attacker, "damage", "from"};
        case EventKind::kill: return {Subject::creep, "gold"};
        case EventKind::leak: return {Subject::creep, "lives"};
        case EventKind::split:
        case EventKind::summon: return {Subject::creep, "count"};
        case EventKind::heal: return {Subject::creep, "health"};
        case EventKind::warp: return {Subject::creep, "", "to"};
        case EventKind::stun: return {Subject::creep, "ticks", "to"};
        case EventKind::send: return {Subject::creep, "gold", "", false};
        case EventKind::income: return {Subject::none, "gold", "", false};
        case EventKind::eliminated:
        case EventKind::victory:
        case EventKind::defeat: return {Subject::none, "", "", false};
        default: return {Subject::attacker};
    }
}

void name_attacker(const Event& event, const Tables& tables, Json& json) {
    json.set("by", name_in(source_names, event.source));
    if (event.source == Source::spell) return json.set("spell", tables.spells[event.subject].id);
    if (event.source == Source::hero)
        json.set("hero", tables.heroes[event.subject].id);
    else
        json.set("tower", tables.towers[event.subject].id);
    json.set("level", event.level + 1);
}

}  // namespace

Json describe(const Event& event, const Tables& tables) {
    const EventShape shape = shape_of(event.kind);
    Json json =
        Json::object({{"tick", event.tick}, {"event", name_in(event_names, event.kind)}, {"board", event.board}});
    if (shape.has_place) {
        json.set("x", cell_at(event.at).x);
        json.set("y", cell_at(event.at).y);
        json.set("at_x", Json::thousandths(event.at.x));
        json.set("at_y", Json::thousandths(event.at.y));
    }
    if (!shape.target.empty()) {
        json.set(std::string(shape.target) + "_x", Json::thousandths(event.target.x));
        json.set(std::string(shape.target) + "_y", Json::thousandths(event.target.y));
    }
    if (shape.subject == Subject::attacker) name_attacker(event, tables, json);
    if (shape.subject == Subject::creep) json.set("creep", tables.creeps[event.subject].id);
    if (shape.subject == Subject::wave) json.set("wave", event.subject);
    if (!shape.amount.empty()) json.set(shape.amount, event.amount);
    if (event.kind == EventKind::hit) json.set("crit", event.crit);
    if (event.kind == EventKind::fire) json.set("beam", !event.attacker().weapon(tables).travels());
    return json;
}

Json describe_refusal(Ticks tick, std::string_view command, const Message& refusal, const Catalogue& text) {
    return Json::object({{"tick", tick},
                         {"event", "refused"},
                         {"reason", text.say(refusal)},
                         {"code", refusal.key.substr(refusal.key.find('.') + 1)},
                         {"command", command}});
}

}  // namespace ww

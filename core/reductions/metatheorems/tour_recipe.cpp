#include "core/reductions/metatheorems/tour_recipe.hpp"

namespace gadgetry::meta {
namespace {

TourRecipe singleUseRecipe() {
    using enum maze::Thing;
    return {.pathGadget = "maze/path-once",
            .location = {Item},
            .exitPath = {SingleUse},
            .locationCaption = msg("metatheorems", "An item makes the avatar visit this location."),
            .pathCaption = msg("metatheorems", "The path can be walked once, in either direction."),
            .exitCaption = msg("metatheorems",
                               "A second visit to a location would use its last path. So the "
                               "avatar must visit each once, and return to the start.")};
}

TourRecipe doorRecipe(maze::Thing trigger, int nodes) {
    TourRecipe recipe = singleUseRecipe();
    // The next stage widens rows and columns, which would tear a larger room apart.
    recipe.roomRadius = 0;
    recipe.location = {trigger};
    recipe.exitPath.assign(nodes - 1, maze::Thing::Door);
    recipe.locationCaption = msg(
        "metatheorems", "Only from this location can one of the doors before the exit be opened.");
    return recipe;
}

/// Tokens and keys go the same three ways. They differ in what they pay for.
TourRecipe currencyRecipe(maze::Thing coin) {
    using enum maze::Thing;
    TourRecipe recipe = singleUseRecipe();
    if (coin == Token) {
        recipe.pathGadget = "maze/path-toll";
        recipe.exitPath = {Toll};
        recipe.pathCaption = msg("metatheorems", "The path costs a token every time it is walked.");
    } else {
        recipe.edges = Edges::Directed;
        recipe.pathGadget = "maze/path-locked";
        recipe.exitPath = {OneWay};
        recipe.pathCaption =
            msg("metatheorems", "The path leads one way, and costs a key the first time.");
    }
    return recipe;
}

TourRecipe collectibleRecipe(maze::Thing coin) {
    const bool tokens = coin == maze::Thing::Token;
    TourRecipe recipe = currencyRecipe(coin);
    recipe.location = {maze::Thing::Item, coin};
    // The start's second token pays for the way to the exit.
    recipe.start.assign(tokens ? 2 : 1, coin);
    recipe.settings[tokens ? maze::setting::tokenCapacity : maze::setting::keyCapacity] = 1;
    recipe.locationCaption = msg("metatheorems",
                                 "An item makes the avatar come here, and what lies beside it "
                                 "pays for one more path.");
    recipe.exitCaption = msg("metatheorems",
                             "A second visit to a location brings nothing to pay with. So the "
                             "avatar must visit each once, and return to the start.");
    return recipe;
}

TourRecipe cumulativeRecipe(maze::Thing coin, int nodes) {
    const bool tokens = coin == maze::Thing::Token;
    TourRecipe recipe = currencyRecipe(coin);
    const int carried = tokens ? nodes + 1 : nodes;
    recipe.settings[tokens ? maze::setting::tokens : maze::setting::keys] = carried;
    recipe.exitCaption = msg("metatheorems",
                             "The avatar sets out with enough to pay %1 times. That is just enough "
                             "to visit each location once, return to the start and leave.")
                             .arg(carried);
    return recipe;
}

TourRecipe savingRecipe(maze::Thing coin, int nodes) {
    TourRecipe recipe = currencyRecipe(coin);
    recipe.location = {coin, coin};
    recipe.start = recipe.location;
    recipe.exitPath.assign(nodes, maze::Thing::Toll);
    if (coin == maze::Thing::Key) {
        recipe.exitPath.assign(nodes + 1, maze::Thing::Lock);
        recipe.exitPath.front() = maze::Thing::OneWay;
    }
    recipe.locationCaption =
        msg("metatheorems", "What lies here pays for two paths, so a first visit gains one.");
    recipe.exitCaption = msg("metatheorems",
                             "The way out must be paid %1 times. Only a cycle through every "
                             "location saves that much.")
                             .arg(nodes);
    return recipe;
}

}  // namespace

TourRecipe recipeFor(Tour tour, int nodes) {
    using enum maze::Thing;
    switch (tour) {
        case Tour::TokensA:
            return collectibleRecipe(Token);
        case Tour::TokensB:
            return cumulativeRecipe(Token, nodes);
        case Tour::TokensC:
            return savingRecipe(Token, nodes);
        case Tour::KeysA:
            return collectibleRecipe(Key);
        case Tour::KeysB:
            return cumulativeRecipe(Key, nodes);
        case Tour::KeysC:
            return savingRecipe(Key, nodes);
        case Tour::Plates:
            return doorRecipe(Plate, nodes);
        case Tour::Buttons:
            return doorRecipe(Button, nodes);
        case Tour::SingleUse:
            break;
    }
    return singleUseRecipe();
}

}  // namespace gadgetry::meta

package dev.deckle.shared.scene;

import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.schema.Destination;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Lists;
import java.util.List;

@Doc("A place to play in, with its objects and its rules.")
public record Level(
    Id id,
    @Doc("Shown among the assets, and given to --level.") String name,
    @Doc("Its sky and light.") Sky sky,
    @Doc("Its bloom, sharpening and colour grading.") Filters filters,
    @Doc(
            "Saves the level as the player leaves it, with its cuts, paint and glue, for Continue. Otherwise Continue starts it afresh.")
        @Label("Keeps its world")
        boolean keepsWorld,
    @Doc("What is in it.") @Hidden List<SceneObject> objects,
    @Doc("Its rules, which run in this order.") @Hidden List<Rule> rules)
    implements Arrangement, Destination {
  public Level {
    objects = List.copyOf(objects);
    rules = List.copyOf(rules);
  }

  public Level(Id id, String name, Sky sky, List<SceneObject> objects, List<Rule> rules) {
    this(id, name, sky, new Filters(), false, objects, rules);
  }

  public Level() {
    this(Id.random(), "Level", new Sky(), List.of(), List.of());
  }

  @Override
  public Level with(SceneObject added) {
    return new Level(id, name, sky, filters, keepsWorld, Lists.plus(objects, added), rules);
  }

  @Override
  public Level withRules(List<Rule> changed) {
    return new Level(id, name, sky, filters, keepsWorld, objects, changed);
  }

  @Override
  public Level withObjects(List<SceneObject> changed) {
    return new Level(id, name, sky, filters, keepsWorld, changed, rules);
  }

  @Override
  public Level with(Rule added) {
    return new Level(id, name, sky, filters, keepsWorld, objects, Lists.plus(rules, added));
  }
}

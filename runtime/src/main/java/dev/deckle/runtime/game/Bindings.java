package dev.deckle.runtime.game;

import dev.deckle.runtime.sim.Building;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.shared.project.Portraits;
import dev.deckle.shared.project.ProjectValues;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.shown.ListItem;
import dev.deckle.shared.screen.shown.Member;
import dev.deckle.shared.strings.Texts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a screen is bound to in a running game. */
final class Bindings extends ProjectValues {
  private final Stage stage;
  private final @Nullable Entity self;

  /** {@code self} is the object that carries the screen, if one does. */
  Bindings(Stage stage, Texts texts, @Nullable Entity self) {
    super(stage.project(), texts, stage.widgets);
    this.stage = stage;
    this.self = self;
  }

  @Override
  protected boolean isWon(Id level) {
    return stage.variables.progress().won().contains(level);
  }

  @Override
  protected List<ListItem> party() {
    Building building = stage.world.building();
    List<ListItem> items = new ArrayList<>();
    for (Entity each : building.members()) {
      items.add(
          itemOf(
              items.size() + 1,
              each.source(),
              new Member(
                  each.id(),
                  building.chosen().orElse(null) == each,
                  building.isPlaced(each),
                  Portraits.of(each.source(), each.shapedAt()))));
    }
    return items;
  }

  @Override
  public Object value(Expression expression, ListItem item) {
    return cast(item).value(expression);
  }

  @Override
  public boolean holds(Condition condition, ListItem item) {
    return new Conditions(stage, cast(item)).check(condition).holds();
  }

  @Override
  public String words(Id value) {
    return stage
        .world
        .inPlay(value)
        .map(entity -> entity.source().name())
        .orElseGet(() -> super.words(value));
  }

  private Cast cast(ListItem item) {
    return Cast.watching(stage, stage.selfOf(item, self), item);
  }
}

package dev.deckle.studio.edit;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.SprayPreset;
import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.validation.Fixes;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The objects and assets that the Add and New menus make, ready to work. */
public final class NewObjects {
  private NewObjects() {}

  /** A solid copy of a model, standing on a point. */
  public static SceneObject of(Model model, Bounds bounds, Vec3 foot, Arrangement level) {
    Vec3 base = bounds.centre().withAxis(1, bounds.min().y());
    // A model whose origin is inside its footprint keeps that origin as its handle.
    Vec3 offset =
        bounds.contains(Vec3.UP.times(bounds.centre().y())) ? Vec3.UP.times(base.y()) : base;
    return at(
        model.name(),
        foot.minus(offset),
        level,
        List.of(new Look(Ref.to(model), Colour.WHITE), new Body()));
  }

  public static SceneObject at(
      String name, Vec3 position, Arrangement level, List<Component> components) {
    return new SceneObject(
        Id.random(),
        Names.unique(name, level.objects()),
        new Placement().at(position.rounded(3)),
        components);
  }

  /**
   * A new asset with a free name. A level comes with a player, a playthrough with a level, and a
   * table with an example.
   */
  public static <T extends Asset> T asset(Class<T> kind, Project project) {
    Object asset = Descriptor.of(kind).defaults();
    if (asset instanceof Level level) {
      asset = level.with(at("Player", Vec3.ZERO, level, List.of(Fixes.player(project))));
    } else if (asset instanceof ParticleEffect effect) {
      asset = effect.withLayers(List.of(SprayPreset.SPARKS.make()));
    } else if (asset instanceof HandStyle style) {
      List<Interactive.Manner> styled =
          project.all(HandStyle.class).stream().map(HandStyle::manner).toList();
      asset =
          new HandStyle(
              style.id(),
              Stream.of(Interactive.Manner.values())
                  .filter(manner -> !styled.contains(manner))
                  .findFirst()
                  .orElse(style.manner()));
    } else if (asset instanceof Playthrough) {
      asset = Descriptor.with(asset, "level", project.settings().firstLevel());
    } else if (asset instanceof ConstantTable table) {
      ConstantTable.Column cost =
          new ConstantTable.Column(Id.random(), "cost", ConstantTable.Holds.NUMBER);
      asset =
          new ConstantTable(
              table.id(),
              table.name(),
              List.of(cost),
              List.of(row("Small", cost, 10), row("Large", cost, 25)));
    }
    return Names.renamed(kind.cast(asset), Names.unique(Words.label(kind), project.all(kind)));
  }

  private static ConstantTable.Row row(String name, ConstantTable.Column column, double value) {
    return new ConstantTable.Row(
        Id.random(), name, new TreeMap<>(Map.of(Ref.to(column), Expression.of(value))));
  }
}

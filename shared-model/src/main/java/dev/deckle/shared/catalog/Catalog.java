package dev.deckle.shared.catalog;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.ComesLoose;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.PickedUp;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.look.SwitchCamera;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.playthrough.CutAt;
import dev.deckle.shared.playthrough.ExpectNear;
import dev.deckle.shared.playthrough.ExpectPieces;
import dev.deckle.shared.playthrough.ExpectText;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.JumpTo;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Restart;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.timeline.Effect;
import dev.deckle.shared.timeline.FadeScreen;
import dev.deckle.shared.timeline.MoveObject;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.ShowText;
import dev.deckle.shared.timeline.StopTimeline;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A record that is listed here can be saved, checked and edited. Menus follow this order. */
public final class Catalog {
  /** An interface, and the records that a field of that type may hold. */
  public record Kinds<T>(Class<T> type, List<Class<? extends T>> kinds) {}

  public static final List<Kinds<?>> FAMILIES =
      List.of(
          new Kinds<>(
              Component.class,
              List.of(
                  Look.class,
                  Body.class,
                  Cuttable.class,
                  Zone.class,
                  Player.class,
                  Scissors.class,
                  Light.class,
                  Viewpoint.class,
                  Instance.class)),
          new Kinds<>(
              Event.class,
              List.of(LevelStarts.class, EntersZone.class, ComesLoose.class, PickedUp.class)),
          new Kinds<>(
              Action.class,
              List.of(
                  PlayTimeline.class,
                  StopTimeline.class,
                  Remove.class,
                  SwitchCamera.class,
                  Win.class,
                  Restart.class)),
          new Kinds<>(Effect.class, List.of(ShowText.class, FadeScreen.class, MoveObject.class)),
          new Kinds<>(
              Step.class,
              List.of(
                  WalkTo.class,
                  JumpTo.class,
                  CutAt.class,
                  Wait.class,
                  ExpectPieces.class,
                  ExpectNear.class,
                  ExpectText.class,
                  ExpectWin.class)));

  private Catalog() {}

  public static List<Class<?>> kindsOf(Class<?> family) {
    return List.copyOf(
        FAMILIES.stream().filter(each -> each.type == family).findFirst().orElseThrow().kinds);
  }

  /** The kinds that a designer can choose from a list. */
  public static List<Class<?>> offered(Class<?> family) {
    return kindsOf(family).stream()
        .filter(kind -> !kind.isAnnotationPresent(Hidden.class))
        .toList();
  }

  /** The kind that a file calls by a name. */
  public static Optional<Class<?>> kind(Class<?> family, String key) {
    return kindsOf(family).stream().filter(kind -> Words.key(kind).equals(key)).findFirst();
  }

  /** Every declared record that a project's files can hold, each once, outermost first. */
  public static List<Class<?>> records() {
    Set<Class<?>> found = new LinkedHashSet<>();
    collect(new FieldType.Group(Settings.class), found);
    Layout.FOLDERS.forEach(folder -> collect(new FieldType.Group(folder.holds()), found));
    collect(new FieldType.Group(StringKeys.class), found);
    return List.copyOf(found);
  }

  private static void collect(FieldType type, Set<Class<?>> found) {
    if (type instanceof FieldType.ListOf list) {
      collect(list.item(), found);
    } else if (type instanceof FieldType.Table table) {
      collect(table.value(), found);
    } else if (type instanceof FieldType.Variant variant) {
      kindsOf(variant.family()).forEach(kind -> collect(new FieldType.Group(kind), found));
    } else if (type instanceof FieldType.Group group && found.add(group.type())) {
      Descriptor.of(group.type()).fields().forEach(field -> collect(field.type(), found));
    }
  }
}

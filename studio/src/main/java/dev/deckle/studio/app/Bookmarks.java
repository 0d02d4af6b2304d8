package dev.deckle.studio.app;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Orbit;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.SingleSelectionModel;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** Goes back to where a project was left, and goes on noting where the designer is in it. */
final class Bookmarks {
  /** The kinds whose editor shows one asset at a time. */
  private static final List<Class<? extends Asset>> KINDS =
      List.of(Level.class, Timeline.class, Screen.class, Curve.class);

  private final Document document;
  private final Preferences preferences;
  private final String prefix;

  Bookmarks(Document document, Preferences preferences) {
    this.document = document;
    this.preferences = preferences;
    prefix = "project." + document.project().settings().id() + ".";
  }

  void resumeAssets() {
    // In one go, since every panel follows each selection.
    document.select(KINDS.stream().map(kind -> new Id(preferences.get(keyOf(kind), ""))).toList());
    document.select(List.of());
    for (Class<? extends Asset> kind : KINDS) {
      String key = keyOf(kind);
      document.watch(
          () -> document.shown(kind).ifPresent(asset -> preferences.set(key, asset.id())));
    }
  }

  private String keyOf(Class<? extends Asset> kind) {
    return prefix + Words.key(kind);
  }

  void resumeCamera(ObjectProperty<Orbit> camera) {
    String key = prefix + "camera";
    Orbit.fromText(preferences.get(key, "")).ifPresent(camera::set);
    camera.subscribe(
        orbit -> {
          if (document.arrangement().orElse(null) instanceof Level) {
            preferences.set(key, orbit.toText());
          }
        });
  }

  void resumeTab(String name, TabPane pane) {
    SingleSelectionModel<Tab> tabs = pane.getSelectionModel();
    tabs.select((int) preferences.number(prefix + name, 0));
    tabs.selectedIndexProperty().subscribe(index -> preferences.set(prefix + name, index));
  }
}

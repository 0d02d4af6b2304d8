package dev.deckle.studio.app;

import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.AssetCopies;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.editor.screen.WidgetCopying;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.viewport.Placing;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Copies, pastes and duplicates what is selected: objects and rules, or assets. */
record Copying(Workbench workbench, Placing placing) {
  private static final DataFormat OBJECTS = new DataFormat("application/x-deckle-objects");
  private static final DataFormat ASSETS = new DataFormat("application/x-deckle-assets");
  private static final String NOTHING = "Select objects, rules or an asset to copy.";

  void copy() {
    if (new WidgetCopying(document()).copy()) {
      return;
    }
    List<Asset> assets = document().selected(Asset.class);
    if (hasObjectsOrRules()) {
      Clipboard.getSystemClipboard()
          .setContent(
              Map.of(
                  OBJECTS,
                  ObjectEdits.toText(
                      excerpt(ObjectEdits.detached(objects(), document().family())))));
    } else if (!assets.isEmpty()) {
      Clipboard.getSystemClipboard()
          .setContent(
              Map.of(
                  ASSETS,
                  assets.stream()
                      .map(asset -> asset.id().text())
                      .collect(Collectors.joining("\n"))));
    } else {
      workbench.jobs().say(NOTHING);
    }
  }

  void paste() {
    Clipboard clipboard = Clipboard.getSystemClipboard();
    if (clipboard.getContent(OBJECTS) instanceof String text) {
      placing.copies("Paste", ObjectEdits.fromText(text));
    } else if (clipboard.getContent(ASSETS) instanceof String ids) {
      duplicate(
          "Paste",
          ids.lines().map(Id::new).toList(),
          "The asset that was copied is not in this project.");
    } else if (!new WidgetCopying(document()).paste()) {
      workbench.jobs().say("There is nothing to paste. Copy objects, rules or an asset first.");
    }
  }

  void duplicate() {
    if (hasObjectsOrRules()) {
      placing.copies("Duplicate", excerpt(document().family().withDescendants(objects())));
    } else if (!new WidgetCopying(document()).duplicate()) {
      duplicate("Duplicate", document().selection(), NOTHING);
    }
  }

  private void duplicate(String label, List<Id> ids, String ifNone) {
    try {
      if (!AssetCopies.make(document(), label, ids)) {
        workbench.jobs().say(ifNone);
      }
    } catch (Refusal unreadable) {
      workbench.jobs().report("No copy was made", unreadable);
    }
  }

  private boolean hasObjectsOrRules() {
    return !objects().isEmpty() || !document().selected(Rule.class).isEmpty();
  }

  private Arrangement excerpt(List<SceneObject> objects) {
    return ObjectEdits.excerpt(
        objects, document().selected(Rule.class), document().arrangement().orElseGet(Level::new));
  }

  private List<SceneObject> objects() {
    return document().selected(SceneObject.class);
  }

  private Document document() {
    return workbench.document();
  }
}

package dev.deckle.studio.editor.screen;

import dev.deckle.shared.material.Texture;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Lettered;
import dev.deckle.shared.screen.PictureWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.WidgetKind;
import dev.deckle.shared.text.Typeface;
import dev.deckle.studio.edit.WidgetEdits;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.SceneView;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;

/**
 * Takes tiles from the assets: a texture becomes a picture, or the picture of the one that it is
 * dropped on, and a font goes to the words.
 */
record TileDrops(Mockup mockup, ScreenBoard board) {

  void attach() {
    board.setOnDragOver(
        event ->
            assetOf(event)
                .filter(asset -> asset instanceof Texture || asset instanceof Typeface)
                .ifPresent(asset -> event.acceptTransferModes(TransferMode.COPY)));
    board.setOnDragDropped(
        event -> {
          assetOf(event).ifPresent(asset -> drop(asset, new Pixel(event.getX(), event.getY())));
          event.setDropCompleted(true);
          board.requestFocus();
        });
  }

  private void drop(Asset asset, Pixel at) {
    Widget under = board.widgetAt(at).orElseGet(Widget::new);
    if (asset instanceof Texture texture && under.kind() instanceof PictureWidget picture) {
      change("Change picture", under, new PictureWidget(Ref.to(texture), picture.fit()));
    } else if (asset instanceof Texture texture) {
      Widget plain = Widget.of(new PictureWidget(Ref.to(texture), PictureWidget.Fitting.WHOLE));
      Widget added =
          WidgetEdits.named(
              mockup.screen().orElseThrow(),
              plain.with(
                  "framing",
                  plain.framing().tall(Framing.Sizing.CONTENTS, plain.framing().height())),
              texture.name());
      Drag drag = board.bringIn(added);
      drag.to(at, false);
      drag.end();
      mockup.choose(List.of(added.id()));
    } else if (under.kind() instanceof Lettered lettered) {
      change(
          "Change font",
          under,
          Descriptor.with(lettered, "legend", lettered.legend().with("font", Ref.to(asset))));
    } else {
      mockup.workbench().jobs().say("Drop a font on a widget that has words.");
    }
  }

  private void change(String label, Widget widget, WidgetKind kind) {
    mockup
        .workbench()
        .document()
        .edit(label, project -> project.with(widget.with("kind", kind)), List.of(widget.id()));
  }

  private Optional<Asset> assetOf(DragEvent event) {
    return event.getDragboard().getContent(SceneView.ASSET) instanceof String id
        ? mockup.workbench().project().find(new Id(id), Asset.class)
        : Optional.empty();
  }
}

package dev.deckle.studio.ui;

import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyEvent;

/** Moves the keyboard among controls that come and go with the document. */
public final class Focus {
  private Focus() {}

  /** Whether a key would type a letter or a digit, and so could also be a tool's shortcut. */
  public static boolean types(KeyEvent event) {
    return (event.getCode().isLetterKey() || event.getCode().isDigitKey())
        && !event.isShortcutDown()
        && !event.isAltDown();
  }

  /** Goes to the first blank that is still to be filled in, once the edit under way is shown. */
  public static void toFirstBlank(Supplier<Node> within) {
    Platform.runLater(
        () -> {
          Node part = within.get();
          if (part.getScene() != null) {
            // A list that drops from the blank needs to know where that is.
            part.getScene().getRoot().applyCss();
            part.getScene().getRoot().layout();
            tree(part).filter(Focus::isBlank).findFirst().ifPresent(Node::requestFocus);
          }
        });
  }

  /**
   * If the keyboard is in a form that is about to be replaced, it goes to the same field of the
   * next.
   */
  public static void handOver(Node old, Node next) {
    Node owner = old.getScene() == null ? null : old.getScene().getFocusOwner();
    if (tree(old).noneMatch(node -> node.equals(owner))) {
      return;
    }
    Node heir =
        Stream.iterate(owner, node -> !node.equals(old), Node::getParent)
            .filter(node -> node.getId() != null)
            .findFirst()
            .flatMap(
                field ->
                    namesakes(field, next)
                        .skip(namesakes(field, old).toList().indexOf(field))
                        .findFirst())
            .flatMap(field -> tree(field).filter(Node::isFocusTraversable).findFirst())
            .orElse(next);
    // A field commits as it loses the keyboard, which must not happen in the middle of an edit.
    Platform.runLater(heir::requestFocus);
  }

  private static boolean isBlank(Node node) {
    return (node instanceof PickList list && list.isMissing())
        || (node instanceof TextBox box && box.getText().isEmpty());
  }

  private static Stream<Node> namesakes(Node field, Node within) {
    return tree(within).filter(node -> field.getId().equals(node.getId()));
  }

  private static Stream<Node> tree(Node node) {
    return Stream.concat(
        Stream.of(node),
        node instanceof Parent parent
            ? parent.getChildrenUnmodifiable().stream().flatMap(Focus::tree)
            : Stream.empty());
  }
}

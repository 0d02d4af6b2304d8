package dev.deckle.shared.scene;

import java.util.List;

/** One thing that an object is or does. The catalogue lists the kinds. */
public interface Component {
  /** The components that the same object must have for this one to work. */
  default List<Class<? extends Component>> needs() {
    return List.of();
  }
}

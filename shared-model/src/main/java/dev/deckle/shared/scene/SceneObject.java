package dev.deckle.shared.scene;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.OneOfEach;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Doc("Something in a level. Its components say what it is.")
@Label("Object")
public record SceneObject(
    Id id,
    @Doc("Shown in the outline. Renaming breaks nothing.") String name,
    @Doc("The object that it moves with.") @Hidden @IfEmpty("Nothing") @Nullable Ref<Thing> parent,
    @Doc("Where it is, from its parent if it has one.") Placement placement,
    @Doc("What it is and does.") @OneOfEach List<Component> components,
    @Doc("Left out of the Scene view. The game still has it.") @Hidden boolean hiddenInStudio,
    @Doc("Cannot be picked or dragged in the Scene view.") @Hidden boolean locked)
    implements Thing {
  public SceneObject(Id id, String name, Placement placement, List<Component> components) {
    this(id, name, null, placement, components, false, false);
  }

  public SceneObject {
    components = List.copyOf(components);
  }

  public SceneObject() {
    this(Id.random(), "Object", new Placement(), List.of());
  }

  public <C extends Component> Optional<C> component(Class<C> kind) {
    for (Component component : components) {
      if (kind.isInstance(component)) {
        return Optional.of(kind.cast(component));
      }
    }
    return Optional.empty();
  }

  public boolean has(Class<? extends Component> kind) {
    return component(kind).isPresent();
  }

  /** Replaces the component of the same kind, or adds it. */
  public SceneObject with(Component component) {
    // A loop, because timelines change components on every tick.
    int index = components.size() - 1;
    while (index >= 0 && components.get(index).getClass() != component.getClass()) {
      index--;
    }
    return new SceneObject(
        id,
        name,
        parent,
        placement,
        index < 0 ? Lists.plus(components, component) : Lists.with(components, index, component),
        hiddenInStudio,
        locked);
  }

  public SceneObject without(Class<? extends Component> kind) {
    return new SceneObject(
        id,
        name,
        parent,
        placement,
        components.stream().filter(component -> !kind.isInstance(component)).toList(),
        hiddenInStudio,
        locked);
  }

  public SceneObject placed(Placement changed) {
    return new SceneObject(id, name, parent, changed, components, hiddenInStudio, locked);
  }

  public SceneObject under(@Nullable Ref<Thing> newParent) {
    return new SceneObject(id, name, newParent, placement, components, hiddenInStudio, locked);
  }
}

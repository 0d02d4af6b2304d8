package dev.deckle.studio.inspector;

import dev.deckle.shared.project.Found;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.ui.Workbench;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One value inside something that has an id, which an editor reads and writes. */
record Slot(Workbench workbench, Id subject, Address address, Field field) {
  Slot member(Field inner) {
    return new Slot(workbench, subject, address.member(inner.name()), inner);
  }

  Slot item(int index) {
    return new Slot(workbench, subject, address.item(index), field);
  }

  /** Empty for an empty reference, and once an edit has taken the value away. */
  Optional<Object> read() {
    return workbench.project().locate(subject).map(found -> address.read(found.value()));
  }

  <T> Optional<T> read(Class<T> type) {
    return read().filter(type::isInstance).map(type::cast);
  }

  void write(@Nullable Object value) {
    write("Change " + field.label().toLowerCase(Locale.ROOT), value);
  }

  void write(String label, @Nullable Object value) {
    workbench
        .project()
        .locate(subject)
        .map(Found::value)
        .filter(owner -> address.parent().read(owner) != null)
        .ifPresent(
            owner -> {
              Named changed = address.write(owner, value);
              // A component that is added brings the ones that it needs; one that is removed stays
              // away.
              boolean grew =
                  changed instanceof SceneObject object
                      && object.components().size() > ((SceneObject) owner).components().size();
              Named result = grew ? NewObjects.completed((SceneObject) changed) : changed;
              workbench.document().edit(label, project -> project.with(result));
            });
  }
}

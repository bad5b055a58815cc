function isSame(a: PropertyDescriptor, b?: PropertyDescriptor): boolean {
  return b !== undefined && Object.is(a.value, b.value) && a.get === b.get && a.set === b.set;
}

/** Returns a function that puts these objects' own properties back as they are now. */
export function snapshot(objects: object[]): () => void {
  const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty } = Reflect;
  const saved = objects.map((object) => ({
    object,
    properties: new Map(ownKeys(object).map((key) => [key, getOwnPropertyDescriptor(object, key)])),
  }));
  return () => {
    for (const { object, properties } of saved) {
      for (const [key, property] of properties) {
        if (property && !isSame(property, getOwnPropertyDescriptor(object, key))) {
          defineProperty(object, key, property);
        }
      }
      for (const key of ownKeys(object)) if (!properties.has(key)) deleteProperty(object, key);
    }
  };
}

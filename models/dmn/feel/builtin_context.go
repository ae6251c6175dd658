package feel

var contextLibrary = library{
	"get value(m: context, key: string)": func(_ *Env, a arguments) Value {
		v, _ := a.context(0).Get(a.text(1))
		return v
	},
	"get entries(m: context)": func(_ *Env, a arguments) Value {
		entries := List{}
		for key, v := range a.context(0).All() {
			entries = append(entries, new(Context).with("key", String(key)).with("value", v))
		}
		return entries
	},
	"context(entries: list)": fromEntries,
	"context put(context: context, key: string, value)": func(_ *Env, a arguments) Value {
		return a.context(0).with(a.text(1), a[2])
	},
	"context put(context: context, keys: list, value)": func(_ *Env, a arguments) Value { return putAt(a[0], a.list(1), a[2]) },
	"context merge(contexts...)": spread(func(_ *Env, contexts List) Value {
		merged := &Context{}
		for _, item := range contexts {
			entries, ok := item.(*Context)
			if !ok {
				return nil
			}
			merged.putAll(entries)
		}
		return merged
	}),
}

func (c *Context) putAll(entries *Context) {
	for key, v := range entries.All() {
		c.Put(key, v)
	}
}

// with gives a copy that has the entry.
func (c *Context) with(key string, v Value) *Context {
	changed := &Context{}
	changed.putAll(c)
	changed.Put(key, v)
	return changed
}

func fromEntries(_ *Env, a arguments) Value {
	built := &Context{}
	for _, item := range a.list(0) {
		entry, ok := item.(*Context)
		if !ok {
			return nil
		}
		key, hasKey := entry.values["key"].(String)
		v, hasValue := entry.Get("value")
		if _, repeated := built.Get(string(key)); !hasKey || !hasValue || repeated {
			return nil
		}
		built.Put(string(key), v)
	}
	return built
}

func putAt(target Value, keys List, v Value) Value {
	entries, ok := target.(*Context)
	if !ok || len(keys) == 0 || KindOf(keys[0]) != KindString {
		return nil
	}
	key := Text(keys[0])
	if len(keys) > 1 {
		if v = putAt(entries.values[key], keys[1:], v); v == nil {
			return nil
		}
	}
	return entries.with(key, v)
}

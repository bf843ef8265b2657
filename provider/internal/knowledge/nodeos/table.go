package nodeos

// cloneTable copies a table and the tables in it, so that the caller's settings stay as they were.
func cloneTable(t table) table {
	clone := table{}
	for key, value := range t {
		if child, ok := value.(table); ok {
			value = cloneTable(child)
		}
		clone[key] = value
	}
	return clone
}

// dropEmpty removes nulls and tables that hold nothing.
func dropEmpty(t table) {
	for key, value := range t {
		child, isTable := value.(table)
		dropEmpty(child)
		if value == nil || isTable && len(child) == 0 {
			delete(t, key)
		}
	}
}

func toTable(entries map[string]string) table {
	t := table{}
	for key, value := range entries {
		t[key] = value
	}
	return t
}

func toArray(items []string) []any {
	array := make([]any, len(items))
	for i, item := range items {
		array[i] = item
	}
	return array
}

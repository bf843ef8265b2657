package props

import "strconv"

// Numbered reads a list of AWS's query protocol, which has a parameter for each item: NAME.1, NAME.2 and so on.
func (o Object) Numbered(name string) (values []string) {
	for {
		value, isGiven := o[name+"."+strconv.Itoa(len(values)+1)].(string)
		if !isGiven {
			return values
		}
		values = append(values, value)
	}
}

// Filters reads those of a query, such as Filter.1.Name and Filter.1.Value.1, in the shape of a lookup's.
func (o Object) Filters(list, values string) (filters []Object) {
	for {
		at := list + "." + strconv.Itoa(len(filters)+1) + "."
		if o[at+"Name"] == nil {
			return filters
		}
		filters = append(filters, Object{"name": o[at+"Name"], "values": o.Numbered(at + values)}.Clone())
	}
}

// Repeated is a list whose items each take, in XML, the name of the field that holds it.
type Repeated []string

// Each describes every item of a list.
func Each[T any](items []T, describe func(T) Object) []Object {
	described := make([]Object, len(items))
	for i, item := range items {
		described[i] = describe(item)
	}
	return described
}

// Wrapped gives each text an object of its own, with one field.
func Wrapped(field string, texts []string) []Object {
	return Each(texts, func(text string) Object { return Object{field: text} })
}

// Pairs lists tags as objects, with the names that an API has for a key and a value.
func Pairs(tags map[string]string, key, value string) []Object {
	return Each(SortedKeys(tags), func(name string) Object { return Object{key: name, value: tags[name]} })
}

// Optional leaves an empty text out of an answer.
func Optional(text string) any {
	if text == "" {
		return nil
	}
	return text
}

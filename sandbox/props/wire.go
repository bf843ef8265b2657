package props

import (
	"fmt"

	"google.golang.org/protobuf/types/known/structpb"
)

func FromWire(properties *structpb.Struct) Object { return Object(properties.AsMap()).Clone() }

func ToWire(object Object) *structpb.Struct {
	properties, err := structpb.NewStruct(object.Clone())
	if err != nil {
		panic(fmt.Sprintf("the sandbox stored a value that is not plain: %v", err))
	}
	return properties
}

package main

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"os"
	"path"
	"strings"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
)

// tape has what the plugin sent, by URN. Messages are in wire format, which loads much faster than the log's JSON.
type tape struct {
	Registrations, Outputs, Results map[string][]byte
	// Components leads from a type and a name to the URN, and Children from a URN to those below it.
	Components map[[2]string]string
	Children   map[string][]string
}

// call is a line of the engine's log.
type call struct {
	Method            string
	Request, Response json.RawMessage
}

func cut(logFile, tapeFile string) error {
	log, err := os.ReadFile(logFile)
	if err != nil {
		return err
	}
	t := tape{
		Registrations: map[string][]byte{}, Outputs: map[string][]byte{}, Results: map[string][]byte{},
		Components: map[[2]string]string{}, Children: map[string][]string{},
	}
	for line := range bytes.Lines(log) {
		var c call
		if err := json.Unmarshal(line, &c); err != nil {
			return err
		}
		// A call is logged once more when it starts.
		if c.Response != nil {
			if err := t.add(c); err != nil {
				return err
			}
		}
	}
	var encoded bytes.Buffer
	return errors.Join(gob.NewEncoder(&encoded).Encode(t), os.WriteFile(tapeFile, encoded.Bytes(), 0o600))
}

func (t tape) add(c call) (err error) {
	switch path.Base(c.Method) {
	case "RegisterResource":
		var request rpc.RegisterResourceRequest
		var response rpc.RegisterResourceResponse
		err = errors.Join(protojson.Unmarshal(c.Request, &request), protojson.Unmarshal(c.Response, &response))
		// What is remote, or outside any component, came from the program.
		if urn := response.GetUrn(); err == nil && !request.GetRemote() && strings.Contains(urn, "eks:index:") {
			t.Components[[2]string{request.GetType(), request.GetName()}] = urn
			t.Children[request.GetParent()] = append(t.Children[request.GetParent()], urn)
			t.Registrations[urn], err = proto.Marshal(&request)
		}
	case "RegisterResourceOutputs":
		var request rpc.RegisterResourceOutputsRequest
		if err = protojson.Unmarshal(c.Request, &request); err == nil {
			t.Outputs[request.GetUrn()], err = proto.Marshal(&request)
		}
	case "Construct":
		var response rpc.ConstructResponse
		if err = protojson.Unmarshal(c.Response, &response); err == nil {
			t.Results[response.GetUrn()], err = proto.Marshal(&response)
		}
	}
	return err
}

func load(file string) (t tape, err error) {
	encoded, err := os.ReadFile(file)
	if err != nil {
		return t, err
	}
	err = gob.NewDecoder(bytes.NewReader(encoded)).Decode(&t)
	return t, err
}

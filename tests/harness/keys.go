package harness

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
)

// secretsProvider keeps each stack's key with the server below. A passphrase would cost every CLI run a million
// rounds of key derivation. Secrets in state are still really encrypted.
const secretsProvider = "hashivault://sandbox"

// serveKeys answers Vault's two transit calls by handing the key back as it came.
func serveKeys() *httptest.Server {
	echo := func(from, to string) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			var request map[string]string
			if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
				http.Error(w, err.Error(), http.StatusBadRequest)
				return
			}
			reply := map[string]any{"data": map[string]string{to: request[from]}}
			_ = json.NewEncoder(w).Encode(reply) // The CLI may have gone.
		}
	}
	mux := http.NewServeMux()
	mux.Handle("/v1/transit/encrypt/", echo("plaintext", "ciphertext"))
	mux.Handle("/v1/transit/decrypt/", echo("ciphertext", "plaintext"))
	return httptest.NewServer(mux)
}

package transport

import (
	"crypto/x509"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
)

func TestNetworkTrustsTheCertificateFile(t *testing.T) {
	// Go loads the system's roots once, so from here on it ignores the variable on Linux too.
	if _, err := x509.SystemCertPool(); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewTLSServer(http.NotFoundHandler())
	defer server.Close()
	file := filepath.Join(t.TempDir(), "ca.pem")
	if err := os.WriteFile(file, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	for setting, trusted := range map[string]bool{"": false, file: true} {
		t.Setenv("SSL_CERT_FILE", setting)
		resp, err := (&http.Client{Transport: Network()}).Get(server.URL)
		if err == nil {
			resp.Body.Close()
		}
		if trusted != (err == nil) {
			t.Errorf("with SSL_CERT_FILE=%q: %v", setting, err)
		}
	}
}
